// `npm run props`
import { writeFile } from 'node:fs/promises';
import { PROPS_PAGE, propsPage } from './propsPage';

await writeFile(PROPS_PAGE, await propsPage());
