import { impulseOf } from '../recipes/rooms';
import { RECIPES, synthesise } from '../synthesise';
import type { Made, Order } from './Workshop';

onmessage = ({ data: order }: MessageEvent<Order>) => {
  const made: Made =
    'acoustic' in order
      ? { channels: impulseOf(order.acoustic), takes: 1 }
      : { channels: synthesise(order.name, order.take), takes: RECIPES[order.name].takes };
  postMessage(made, { transfer: made.channels.map(({ buffer }) => buffer) });
};
