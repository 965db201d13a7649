import type { JSX } from 'preact';
import { chooseTool, hasGrid } from '../commands';
import { TOOL_KEYS } from '../keys';
import type { Session } from '../Session';
import { phrase } from '../text';
import { KIT_TOOLS, TOOL_GROUPS, type ToolName } from '../tools';
import { Button } from './widgets';

export function Toolbox({ session }: { session: Session }): JSX.Element {
  const button = (tool: ToolName): JSX.Element => {
    const digit = TOOL_KEYS.indexOf(tool);
    return (
      <Button
        key={tool}
        label={phrase(`tool.${tool}`)}
        icon={tool}
        keys={tool === 'select' ? 'Esc' : digit < 0 ? undefined : String(digit)}
        isOn={session.tool === tool}
        disabled={KIT_TOOLS.includes(tool) && !hasGrid(session)}
        onClick={() => chooseTool(session, tool)}
      />
    );
  };
  return (
    <div class="toolbox" role="toolbar" aria-label={phrase('bar.tools')} aria-orientation="vertical">
      {button('select')}
      {(Object.keys(TOOL_GROUPS) as (keyof typeof TOOL_GROUPS)[]).map((group) => (
        <section key={group}>
          <h3>{phrase(`group.${group}`)}</h3>
          {(Object.keys(TOOL_GROUPS[group]) as ToolName[]).map(button)}
        </section>
      ))}
    </div>
  );
}
