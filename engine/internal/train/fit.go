package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/sample"
)

// A course is the terms of one run of training. A checkpoint serves only the same course.
type course struct {
	Files, Batch, Batches, Report int
	Rate, Results                 float64
	Seed                          uint64
	From                          string
	Positions                     int
}

// fit trains a network on the shards of some folders. Naming a folder twice doubles its weight.
func fit(args []string, out io.Writer) error {
	var c course
	flags := flag.NewFlagSet("train fit [flags] NETWORK FOLDER...", flag.ContinueOnError)
	flags.IntVar(&c.Files, "files", 8, "the board's width: 8 or 10")
	flags.IntVar(&c.Batch, "batch", 8192, "samples in a batch")
	flags.IntVar(&c.Batches, "batches", 10_000, "how many batches to train on")
	flags.IntVar(&c.Report, "report", 5000, "batches between checkpoints")
	flags.Float64Var(&c.Rate, "rate", 0.002, "the first learning rate, which falls to a hundredth along a cosine")
	flags.Float64Var(&c.Results, "results", 0, "how much a game's result counts beside a position's score, from 0 to 1")
	flags.Uint64Var(&c.Seed, "seed", 1, "decides the first weights and the order of the samples")
	flags.StringVar(&c.From, "from", "", "begin with the network in this `file`")
	if err := parse(flags, args, 2); err != nil {
		return err
	}
	set, err := sample.ReadSet(flags.Args()[1:])
	if err != nil {
		return err
	}
	var men [sample.MaxMen]sample.Man
	for i := range set.HeldOut { // which has some of every shard
		if slices.ContainsFunc(set.HeldOut[i].Men(&men), func(m sample.Man) bool { return m.Square.File() >= c.Files }) {
			return fmt.Errorf("some of the positions have more than %d files", c.Files)
		}
	}
	c.Positions = len(set.Training)
	fmt.Fprintf(out, "%d positions, and %d held out\n", c.Positions, len(set.HeldOut))

	m := newModel(nnue.NewShape(c.Files))
	if c.From == "" {
		m.scatter(rand.New(rand.NewPCG(c.Seed, 0)))
	} else {
		n, err := readNetwork(c.From, c.Files)
		if err != nil {
			return err
		}
		m.adopt(n)
	}
	return c.train(m, set, flags.Arg(0), out)
}

func (c course) train(m *model, set sample.Set, path string, out io.Writer) error {
	done, err := c.resume(m, path+".checkpoint")
	p, batch := newPass(m, c.Results), make([]sample.Sample, c.Batch)
	for done < c.Batches && err == nil {
		began, batches, loss := time.Now(), min(c.Report, c.Batches-done), 0.0
		for range batches {
			set.Deal(batch, c.Seed, done*c.Batch)
			loss += p.run(batch)
			fall := (1 + math.Cos(math.Pi*float64(done)/float64(c.Batches))) / 2
			done++
			m.step(c.Rate*(0.01+0.99*fall), done)
		}
		samples := float64(batches * c.Batch)
		speed, heldOut := samples/time.Since(began).Seconds(), p.run(set.HeldOut)/float64(len(set.HeldOut))
		clear(m.gradients)
		_, err = fmt.Fprintf(out, "batch %d: loss %.6f, held out %.6f, %.0f samples a second\n", done, loss/samples, heldOut, speed)
		if err == nil {
			err = errors.Join(writeNetwork(path, m.rounded()), c.save(m, done, path+".checkpoint"))
		}
	}
	return err
}

func readNetwork(path string, files int) (*nnue.Network, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return nnue.Decode(nnue.NewShape(files), data)
}

func writeNetwork(path string, n *nnue.Network) error {
	return atomic.WriteFile(path, bytes.NewReader(n.Encode()))
}
