import { action } from "../../dist/index.js";

await action("contract-check");
