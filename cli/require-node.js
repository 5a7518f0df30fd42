// npm only warns about `engines`. Plain JavaScript, since it runs before any package is installed, and on any Node.js.
const OLDEST = 26;

if (parseInt(process.versions.node) < OLDEST) {
  console.error(`belfry: Node.js ${OLDEST} or later is needed, and this is ${process.version}.`);
  process.exit(1);
}
