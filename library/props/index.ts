import type { PropRegistry } from '../../src/kit/prop';
import type { PropGroup } from '../catalogue';
import { BATHS_PROPS } from './baths';
import { CELLARS_PROPS } from './cellars';
import { GENERAL_PROPS } from './general';
import { ISLAND_PROPS } from './island';
import { LIGHTHOUSE_PROPS } from './lighthouse';
import { SERVICE_PROPS } from './service';
import { UPSTAIRS_PROPS } from './upstairs';
import { WARDS_PROPS } from './wards';

export const PROP_GROUPS: PropGroup[] = [
  ...GENERAL_PROPS,
  ISLAND_PROPS,
  SERVICE_PROPS,
  WARDS_PROPS,
  UPSTAIRS_PROPS,
  BATHS_PROPS,
  CELLARS_PROPS,
  LIGHTHOUSE_PROPS,
];

export const PROPS: PropRegistry = Object.fromEntries(
  PROP_GROUPS.flatMap(({ props }) => Object.entries(props)).map(([name, { build }]) => [name, build]),
);
