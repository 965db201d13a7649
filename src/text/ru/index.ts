import { carrying } from './carrying';
import { controls } from './controls';
import { shell } from './shell';
import { sounds } from './sounds';
import { speech } from './speech';

export const ru = { ...shell, ...controls, ...carrying, ...sounds, ...speech };
