// `npm run schemas`: writes the JSON Schemas that `lowwater init` gives a new game.
import { writeFile } from 'node:fs/promises';
import { jsonSchemas } from './jsonSchemas';

for (const [file, schema] of jsonSchemas()) await writeFile(file, JSON.stringify(schema));
