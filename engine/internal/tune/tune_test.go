package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFitRecoversKnownWeights(t *testing.T) {
	truth, random := vector{{30, 10}, {-20, 15}}, rand.New(rand.NewPCG(1, 2))
	samples := make([]sample, 500)
	for i := range samples {
		s, middle := &samples[i], random.Float64()
		s.phases = [2]float64{middle, 1 - middle}
		s.uses = []use{{0, int16(random.IntN(7) - 3)}, {1, int16(random.IntN(7) - 3)}}
		s.target = truth.predict(s)
	}
	f := fitter{epochs: 1000}
	for i, got := range f.fit(make(vector, len(truth)), samples).weights() {
		if want := truth.weights()[i]; got != want {
			t.Errorf("weight %d is %v, want %v", i, got, want)
		}
	}
}

func TestRunWritesWeightsOrNamesTheBadLine(t *testing.T) {
	in, out := filepath.Join(t.TempDir(), "positions.txt"), filepath.Join(t.TempDir(), "weights.txt")
	good := strings.Repeat("chess960;4k3/pp6/8/8/8/8/PPP5/4K3 w - - 0 1;120;1-0\n", 600)
	tune := func(text string) error {
		if err := os.WriteFile(in, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return run([]string{"-epochs", "2", "-out", out, in}, t.Output())
	}
	if err := tune(good + "chess960;x\n"); err == nil || !strings.Contains(err.Error(), "line 601") {
		t.Errorf("got %v", err)
	}
	if err := tune(good); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(out); !strings.HasPrefix(string(text), "tempo ") {
		t.Errorf("wrote %q", text)
	}
}

func TestTargetsLookAheadOnlyWithinTheirGame(t *testing.T) {
	samples := []sample{{ply: 2, target: 0.5, result: 1}, {ply: 4, target: 0.5, result: 1}, {ply: 2, target: 0.5}}
	lookAhead(samples, 0.5)
	for i, want := range []float64{0.5625, 0.75, 0.25} {
		if samples[i].target != want {
			t.Errorf("target %d is %v, want %v", i, samples[i].target, want)
		}
	}
}
