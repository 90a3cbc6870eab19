#!/bin/sh
grep -qx '[0-9]'
