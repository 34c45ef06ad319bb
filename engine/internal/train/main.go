package main

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

var steps = map[string]func(args []string, out io.Writer) error{"play": play, "label": label, "rights": rights, "fit": fit, "widen": widen}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 || steps[args[0]] == nil {
		return fmt.Errorf("name a step: %s", strings.Join(slices.Sorted(maps.Keys(steps)), ", "))
	}
	return steps[args[0]](args[1:], out)
}

// parse reads a step's flags, which at least so many arguments must follow.
func parse(flags *flag.FlagSet, args []string, least int) error {
	err := flags.Parse(args)
	if err == nil && flags.NArg() < least {
		err = fmt.Errorf("usage: %s", flags.Name())
	}
	flags.Visit(func(f *flag.Flag) {
		switch value := f.Value.String(); {
		case f.Name == "files" && value != "8" && value != "10":
			err = fmt.Errorf("-files must be 8 or 10, not %s", value)
		case strings.HasPrefix(value, "-"), value == "0" && slices.Contains([]string{"batch", "report", "nodes", "positions"}, f.Name):
			err = fmt.Errorf("-%s cannot be %s", f.Name, value)
		}
	})
	return err
}
