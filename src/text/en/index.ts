import { carrying } from './carrying';
import { controls } from './controls';
import { hints } from './hints';
import { mechanisms } from './mechanisms';
import { shell } from './shell';
import { sounds } from './sounds';
import { speech } from './speech';

export const en = { ...shell, ...controls, ...carrying, ...hints, ...mechanisms, ...sounds, ...speech };
