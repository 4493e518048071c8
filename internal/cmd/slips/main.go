// Command slips is the debugger's benchmark. It seeds one-token slips in right
// programs, keeps those that some legal input shows to be wrong, and measures `kankan debug` on them.
// bench/programs/README.md gives the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

type config struct {
	role                       string
	list, programs, own, cases string
	write, measure, kankan     string
	set, language, problem     string
	each, inputs, most, jobs   int
	seed                       uint64
	limit, budget              time.Duration
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if stop(); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "slips:", err)
		os.Exit(1)
	}
}

func parse(args []string, errs io.Writer) (c config, err error) {
	flags := flag.NewFlagSet("slips", flag.ContinueOnError)
	flags.SetOutput(errs)
	flags.StringVar(&c.list, "list", "", "a table of public programs: problem, verdict, repository, path, faulty_lines")
	flags.StringVar(&c.programs, "programs", "", "the folder that holds the list's programs as REPOSITORY/PATH")
	flags.StringVar(&c.own, "own", filepath.Join("bench", "programs"), "the folder of programs with step markers")
	flags.StringVar(&c.cases, "cases", "", "a folder of inputs as PROBLEM/NAME.in, tried on each slip first")
	flags.StringVar(&c.write, "write", "", "keep the slips in this folder's public and own, and reuse those there")
	flags.StringVar(&c.measure, "measure", "", "debug each program and slip that this table has no row for yet, and print the figures")
	flags.StringVar(&c.kankan, "kankan", "kankan", "the command to measure")
	flags.IntVar(&c.most, "limit", -1, "measure at most this many more programs; 0 only prints the figures")
	flags.StringVar(&c.set, "set", "", "only this set: public or own")
	flags.StringVar(&c.role, "role", "", "measure only these: right,wrong,slip")
	flags.StringVar(&c.language, "language", "", "only these languages: python,cpp,java")
	flags.StringVar(&c.problem, "problem", "", "only these problems, parted by commas")
	flags.IntVar(&c.each, "each", 4, "the slips wanted of each right program; 0 makes no more")
	flags.IntVar(&c.inputs, "inputs", 150, "the generated inputs to try on each slip")
	flags.IntVar(&c.jobs, "jobs", 1, "programs to work on at once")
	flags.Uint64Var(&c.seed, "seed", 1, "the same seed tries the same slips")
	flags.DurationVar(&c.limit, "timeout", 4*time.Second, "the time limit of one run of a slip")
	flags.DurationVar(&c.budget, "time", 10*time.Second, "how long to look for an input that a slip fails")
	if err := flags.Parse(args); err != nil {
		return c, err
	}
	if flags.NArg() > 0 {
		return c, fmt.Errorf("expected only flags, found %q", flags.Arg(0))
	}
	return c, c.check()
}

func (c config) check() error {
	switch {
	case c.set != "" && c.set != public && c.set != own:
		return errors.New("--set must be public or own")
	case (c.list == "") != (c.programs == ""), c.set == public && c.list == "":
		return errors.New("public programs need both --list and --programs")
	case c.write == "" && c.measure == "":
		return errors.New("give --write DIR to keep slips, --measure FILE to measure, or both")
	case c.jobs < 1 || c.limit <= 0 || c.budget <= 0:
		return errors.New("--jobs, --timeout and --time must be above 0")
	}
	if _, err := exec.LookPath(c.kankan); err != nil && c.measure != "" && c.most != 0 {
		return fmt.Errorf("--kankan must name the built command: %w", err)
	}
	for _, name := range split(c.language) {
		if !slices.Contains(languages, language(name)) {
			return fmt.Errorf("--language takes python, cpp and java, not %q", name)
		}
	}
	return nil
}

func split(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

// originals returns the programs that the flags choose, by language.
func (c config) originals(out io.Writer) ([]original, error) {
	var all []original
	if c.set != own && c.list != "" {
		found, left, err := publicPrograms(c.list, c.programs)
		if err != nil {
			return nil, err
		}
		all = found
		fmt.Fprintln(out, left)
	}
	if c.set != public {
		found, err := ownPrograms(c.own)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	allows := func(list, name string) bool { return list == "" || slices.Contains(split(list), name) }
	all = slices.DeleteFunc(all, func(o original) bool {
		return !allows(c.language, string(o.language())) || !allows(c.problem, o.label) && !allows(c.problem, o.name)
	})
	if len(all) == 0 {
		return nil, errors.New("no program fits the flags")
	}
	slices.SortStableFunc(all, func(a, b original) int {
		return slices.Index(languages, a.language()) - slices.Index(languages, b.language())
	})
	return all, nil
}

func run(ctx context.Context, args []string, out, errs io.Writer) error {
	c, err := parse(args, errs)
	if err != nil {
		return err
	}
	originals, err := c.originals(out)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "slips")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if c.write == "" {
		c.write = scratch
	}
	stores := map[string]*store{}
	for _, set := range []string{public, own} {
		if stores[set], err = openStore(filepath.Join(c.write, set)); err != nil {
			return err
		}
	}
	with := newTools(ctx, scratch)
	err = inParallel(ctx, c.jobs, originals, func(o original) error {
		if !o.right {
			return nil
		}
		if err := stores[o.set].fill(o, with, c); err != nil {
			return fmt.Errorf("%s: %w", o.path, err)
		}
		return nil
	})
	if printSlips(out, originals, stores); err != nil || c.measure == "" {
		return err
	}
	all, progress := specimens(originals, stores), log.New(errs, "", 0)
	rows, err := measureAll(ctx, all, with, c, func(r record) {
		progress.Printf("%s: %s in %s s, step %q, truth %q, lines %q", r["file"], r["verdict"], r["seconds"], r["step"], r["truth"], r["lines"])
	})
	fmt.Fprintf(out, "Measured %d of %d programs.\n\n", len(rows), len(all))
	printFigures(out, rows)
	return err
}

// inParallel begins the items in order. One that fails does not stop the rest.
func inParallel[T any](ctx context.Context, jobs int, items []T, do func(T) error) error {
	errs := make([]error, len(items))
	busy := make(chan struct{}, jobs)
	var group sync.WaitGroup
	for i, item := range items {
		if busy <- struct{}{}; ctx.Err() != nil {
			break
		}
		group.Go(func() {
			errs[i] = do(item)
			<-busy
		})
	}
	if group.Wait(); ctx.Err() != nil {
		return ctx.Err()
	}
	return errors.Join(errs...)
}

func printSlips(out io.Writer, originals []original, stores map[string]*store) {
	count := map[string]int{}
	for _, o := range originals {
		s := stores[o.set]
		for _, row := range slices.Concat(s.counted.where("original", o.id), s.dropped.where("original", o.id)) {
			count[row["fails"]]++
		}
	}
	fmt.Fprintf(out, "Slips that count: %d wrong, %d crash, %d timeout.\n", count["wrong"], count["crash"], count["timeout"])
	fmt.Fprintf(out, "Slips dropped: %d %s, %d that do not compile.\n", count[notRefuted], notRefuted, count[notCompiled])
}
