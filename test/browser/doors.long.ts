import { describeDoorTrips } from './doorTrips';

describeDoorTrips(50);
