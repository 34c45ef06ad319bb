package main

import (
	"os"

	"github.com/backrank/backrank/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
