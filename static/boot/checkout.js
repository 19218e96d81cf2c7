// What a checkout has in place of a build. PyScript starts Python by itself, from pyscript.toml.

nineCubes.extras = async () => {}; // the data files are among PyScript's files
nineCubes.qr = () => import(`${base}node_modules/uqr/dist/index.mjs`);

(async () => {
  const textOf = async (path) => (await fetch(path)).text();
  const catalogues = (await textOf("pyscript.toml")).matchAll(/[\w/]+\/([\w-]+)\/boot\.json/g);
  const texts = {};
  for (const [path, language] of catalogues) {
    const messages = Object.entries(JSON.parse(await textOf(path)));
    texts[language] = Object.fromEntries(messages.map(([key, text]) => [key.slice(5), text]));
  }
  begin({ version: "checkout", texts });
})().catch(() => root.removeAttribute("data-boot")); // uncovers the page's own message
