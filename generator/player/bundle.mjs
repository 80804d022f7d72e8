// Builds the scripts and style sheets into built/. The scripts are classic ones, since Chromium loads no modules
// from file://. With --check this writes nothing, and fails if a committed file is stale.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SCRIPTS = ["app", "desk", "early", "loader", "preview", "snippet"];
const STYLES = ["site", "snippet", "editor"];
/** The oldest that docs/playing.md names. esbuild adds the prefixes that they need. */
const BROWSERS = ["chrome108", "firefox113", "safari16.4", "ios16.4"];

const { outputFiles } = buildSync({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [...SCRIPTS.map((name) => `scripts/${name}.ts`), ...STYLES.map((name) => `styles/${name}.css`)],
  entryNames: "[name]",
  outdir: "built",
  bundle: true,
  external: ["*.woff2"],
  minify: true,
  target: BROWSERS,
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run 'make scripts'.`);
    process.exitCode = 1;
  }
}
