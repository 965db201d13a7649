import { describeFuzzing } from './fuzz';

describeFuzzing(0, 40);
