// Prints Khronos's validator's findings on each file named, as a line of JSON.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(file)));
  console.log(JSON.stringify(report.issues));
}
