#!/usr/bin/env node
import { load } from './compiled.ts';

load('./main.js');
