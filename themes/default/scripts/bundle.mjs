// Bundles each script at the top of this folder into static/js/, as classic scripts: Chromium loads no
// modules from file://. With --check it writes nothing, and fails if a committed bundle is stale.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const isCheck = process.argv.includes("--check");
const { outputFiles = [] } = buildSync({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["early.ts", "daily.ts", "record.ts", "lesson.ts", "whole-deck.ts", "loader.ts"],
  outdir: "../static/js",
  entryNames: "[name].min",
  banner: { js: "// Generated from scripts/ by `make scripts`." },
  bundle: true,
  minify: true,
  target: "es2021",
  write: !isCheck,
});

for (const { path, text } of outputFiles) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run 'make scripts'.`);
    process.exitCode = 1;
  }
}
