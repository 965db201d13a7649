// What the editor calls each member of a union. It is kept with the schema, so that none can be without it.
import * as z from 'zod/mini';

export interface Title {
  en: string;
  ru: string;
}

const titles = z.registry<Title>();

export function titled<Schema extends z.ZodMiniType>(schema: Schema, title: Title): Schema {
  titles.add(schema, title);
  return schema;
}

export const titleOf = (schema: z.ZodMiniType): Title | undefined => titles.get(schema);
