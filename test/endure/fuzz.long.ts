import { describeFuzzing } from './fuzz';

describeFuzzing(1000, 600);
