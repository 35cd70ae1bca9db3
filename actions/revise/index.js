import { action } from "../../dist/index.js";

await action("revise");
