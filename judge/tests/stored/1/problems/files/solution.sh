#!/bin/sh
cp a.in a.out
