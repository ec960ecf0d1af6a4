#!/usr/bin/env node
import { main } from "./main.ts";
import { inheritedDescriptors } from "./run/descriptors.ts";

process.exitCode = await main(process.argv.slice(2), { descriptors: inheritedDescriptors() });
