import { afterAll } from "vitest";
import { removeScratch } from "../../src/system/scratch.js";

afterAll(removeScratch);
