// Lints templates/pages; .ci/run gives the command. ESLint stays at 9, which runs on Debian 12's Node 18.
const fs = require("node:fs");
const js = require("@eslint/js");
const globals = require("globals");

const FOLDER = "templates/pages";
// Televisions keep their browsers for years, so what the public page loads is ES5.
const PUBLIC = scriptsOf("public.html");
const FROM_THE_SERVER = { WORDS: "readonly", PLAIN_LETTERS: "readonly" };

function namesIn(file, pattern) {
  const text = fs.readFileSync(`${FOLDER}/${file}`, "utf8");
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

function scriptsOf(page) {
  return namesIn(page, /<script src="\/([\w.]+)"/g);
}

// These are plain scripts, not modules: each may use what those before it on its page declare.
function settingsFor(script, earlier) {
  const declared = earlier.flatMap((file) => namesIn(file, /^(?:async function|function|var|let|const) ([\w$]+)/gm));
  const shared = Object.fromEntries(declared.map((name) => [name, "readonly"]));
  return {
    files: [`${FOLDER}/${script}`],
    languageOptions: {
      sourceType: "script",
      ecmaVersion: PUBLIC.includes(script) ? 5 : 2020,
      globals: { ...globals.browser, ...FROM_THE_SERVER, ...shared },
    },
  };
}

const pages = fs.readdirSync(FOLDER).filter((file) => file.endsWith(".html")).map(scriptsOf);

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-implied-eval": "error",
      "no-nested-ternary": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "A name must never become markup." }],
      "no-return-assign": ["error", "always"],
      "no-sequences": "error",
      "no-unused-expressions": "error",
      "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }],
    },
  },
  ...pages.flatMap((scripts) => scripts.map((script, place) => settingsFor(script, scripts.slice(0, place)))),
];
