// Usage: node audit.js URL. Prints the result of each check of the GraphQL over HTTP audit.
import { auditServer } from "graphql-http";

const results = await auditServer({ url: process.argv[2] });
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))));
