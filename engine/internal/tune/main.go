// Command tune fits the evaluation's weights to positions from self-play, and rewrites weights.txt.
//
//	go run ./engine/internal/tune positions.txt
//
// The match runner writes such files. This command lives under engine because only there may it
// import the evaluation.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/backrank/backrank/engine/internal/eval"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	var f fitter
	flags := flag.NewFlagSet("tune [flags] FILE...", flag.ContinueOnError)
	path := flags.String("out", "engine/internal/eval/weights.txt", "the `file` to write")
	flags.IntVar(&f.epochs, "epochs", 30, "passes over the positions")
	carry := flags.Float64("carry", 0.9, "how far targets look ahead: 0 fits the search's scores, 1 the results")
	flags.Float64Var(&f.pull, "pull", 1e-8, "how strongly each weight is held to its present value")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var samples []sample
	for _, name := range flags.Args() {
		more, err := readSamples(name)
		if err != nil {
			return err
		}
		samples = append(samples, more...)
	}
	lookAhead(samples, *carry)
	training, heldOut := split(samples)
	if len(heldOut) == 0 {
		return errors.New("too few positions: name a file written by the match runner's -positions")
	}

	prior := vectorOf(eval.Weights())
	fitted := f.fit(prior, training)
	fmt.Fprintf(out, "%d weights, %d positions, %d more held out\n", len(prior), len(training), len(heldOut))
	fmt.Fprintf(out, "held-out error before: %s\nheld-out error after:  %s\n", prior.errors(heldOut), fitted.errors(heldOut))
	return os.WriteFile(*path, []byte(eval.Format(fitted.weights())), 0o644)
}

// split holds out a tenth of the samples, in long runs, since those of one game resemble each other.
func split(samples []sample) (training, heldOut []sample) {
	const run = 500
	for i, s := range samples {
		if i/run%10 == 1 {
			heldOut = append(heldOut, s)
		} else {
			training = append(training, s)
		}
	}
	return training, heldOut
}
