// `npm run compile`
import { compile } from './make.js';

compile();
