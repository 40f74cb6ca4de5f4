#!/usr/bin/env node
require('./check-node');

// Otherwise graphql-js and Express run their slower checks for developers.
process.env.NODE_ENV = process.env.NODE_ENV || 'production';
// Left alone on a large machine, V8 lets garbage grow to three times what the site really holds.
require('node:v8').setFlagsFromString('--heap-growing-percent=20');

require('../dist/main');
