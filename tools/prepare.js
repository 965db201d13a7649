// npm runs this when it packs the package, when it installs it from git, and after every install in a checkout.
// Only the first two need the page bundled: a checkout bundles it when it is started or tested.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { cwd, env } from 'node:process';
import { bundle, compile } from './make.js';

const isPacking = ['pack', 'publish'].includes(env.npm_command);
const isRunInCheckout = (realpathSync(env.INIT_CWD ?? '.') + sep).startsWith(cwd() + sep);
const isCheckoutInstall = isRunInCheckout || env.npm_config_local_prefix === cwd();

compile();
if (isPacking || !isCheckoutInstall) bundle();
