// Command kankan solves, traces, shares and debugs grid simulations, and serves the page.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"kankan/engine"
)

// version is set by the linker.
var version = "dev"

const (
	exitDifference  = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// errDifference ends a command that has already printed the difference it found.
var errDifference = errors.New("difference found")

// cli is what every command shares.
type cli struct {
	in        io.Reader
	out, errs io.Writer
	lang      string
	zeroBased bool
}

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	c := &cli{in: in, out: out, errs: errs, lang: language(args)}
	root := &cobra.Command{
		Use:           "kankan",
		Short:         c.words("코딩 테스트의 격자 시뮬레이션을 재생하고, 공유하고, 디버그합니다", "Play, share and debug the grid simulations of Korean coding tests"),
		Long:          c.words("칸칸은 코딩 테스트의 격자 시뮬레이션을 한 단계씩 보여 줍니다.\n\nID 자리에는 문제 번호를 써도 됩니다. FILE을 생략하면 표준 입력을 읽습니다. 종료 코드는 0이 성공, 1이 차이 발견, 2가 잘못된 입력이나 사용법입니다.", "kankan plays the grid simulations of Korean coding tests step by step.\n\nID may also be the problem's number. FILE defaults to standard input. Exit 0 is success, 1 is a difference found, 2 is bad input or usage."),
		Version:       version,
		Args:          cobra.ArbitraryArgs,
		RunE:          unknownCommand,
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if given := c.lang; given != "ko" && given != "en" {
				c.lang = language(nil)
				return refuse("--lang은 ko나 en이어야 하는데 ‘{0}’{이} 있습니다.", "--lang must be ko or en, not “{0}”", given)
			}
			return nil
		},
	}
	root.PersistentFlags().StringVar(&c.lang, "lang", c.lang, c.words("설명과 메시지의 언어: ko 또는 en", "language of captions and messages: ko or en"))
	root.PersistentFlags().BoolVar(&c.zeroBased, "zero-based", false, c.words("행과 열을 0부터 셉니다", "count rows and columns from 0 in captions"))
	root.AddCommand(c.debug(), c.list(), c.solve(), c.trace(), c.gen(), c.serve(), c.link(), c.unlink(), c.compare(), c.explain(), c.stress())
	root.InitDefaultHelpFlag()
	root.SetArgs(args)
	root.SetOut(out)
	root.SetErr(errs)
	root.SetFlagErrorFunc(flagError)
	if c.lang == "ko" {
		speakKorean(root)
	}
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, errDifference):
		return exitDifference
	case errors.Is(err, errSetup):
		return exitBadInput
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	default:
		c.warn(engine.AsError(err).Text())
		return exitBadInput
	}
}

// untilInterrupted is for the commands that have something to clean up on Ctrl-C.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// language looks ahead for --lang, because the help is worded before the flags are parsed.
func language(args []string) string {
	own, _, _ := strings.Cut(strings.Join(args, " ")+" ", " -- ")
	for _, lang := range []string{"ko", "en"} {
		if strings.Contains(strings.ReplaceAll(own, "=", " ")+" ", "--lang "+lang+" ") {
			return lang
		}
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); strings.HasPrefix(value, "ko") {
			return "ko"
		} else if value != "" {
			return "en"
		}
	}
	return platformLanguage()
}

func (c *cli) text(t engine.Text) string {
	return t.In(engine.Locale{English: c.lang != "ko", ZeroBased: c.zeroBased})
}

func (c *cli) words(ko, en string) string { return c.text(engine.Say(ko, en)) }

func (c *cli) say(t engine.Text) { fmt.Fprintln(c.out, c.text(t)) }

func (c *cli) warn(t engine.Text) { fmt.Fprintln(c.errs, "kankan:", c.text(t)) }
