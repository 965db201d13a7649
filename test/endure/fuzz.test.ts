import { describeFuzzing } from './fuzz';

describeFuzzing(1, 25);
