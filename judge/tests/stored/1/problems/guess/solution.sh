#!/bin/sh
echo 7
