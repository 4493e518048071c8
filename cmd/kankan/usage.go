package main

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kankan/engine"
)

// refuse is an error in both languages.
func refuse(korean, english string, args ...any) error {
	return engine.Refuse(engine.Say(korean, english, args...))
}

func usage(cmd *cobra.Command) error { return refuse("사용법: {0}", "usage: {0}", cmd.UseLine()) }

// arguments checks the number of positional arguments, and answers with the usage line.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usage(cmd)
		}
		return nil
	}
}

// unknownCommand is what the root does with an argument that named none of its commands.
func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return root.Help()
	}
	root.SuggestionsMinimumDistance = 2
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return refuse("‘{0}’ 명령은 없습니다. 혹시 이것인가요? {1}", "unknown command “{0}”. Did you mean {1}?", args[0], strings.Join(near, ", "))
	}
	return refuse("‘{0}’ 명령은 없습니다(kankan --help 참고).", "unknown command “{0}” (see kankan --help)", args[0])
}

// flagError words a mistake in the flags.
func flagError(cmd *cobra.Command, err error) error {
	return refuse("{0}({1} --help 참고)", "{0} (see {1} --help)", flagFault(err), cmd.CommandPath())
}

func flagFault(err error) engine.Text {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return engine.Say("{0} 옵션은 없습니다", "unknown flag: {0}", dashes+e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return engine.Say("--{0} 뒤에 값이 필요합니다", "--{0} needs a value", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return engine.Say("--{0}에는 {1}{이} 와야 하는데 ‘{2}’{이} 있습니다", "--{0} takes {1}, not “{2}”", e.GetFlag().Name, kindOf(e.GetFlag()), e.GetValue())
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return engine.Say("‘{0}’ 옵션은 형식이 틀렸습니다", "bad flag syntax: {0}", e.GetSpecifiedFlag())
	}
	return engine.Plain(err.Error())
}

func kindOf(flag *pflag.Flag) engine.Text {
	switch flag.Value.Type() {
	case "duration":
		return engine.Say("6s, 500ms처럼 단위를 붙인 시간", "a time with its unit, such as 6s or 500ms")
	case "bool":
		return engine.Say("true나 false 값", "true or false")
	case "uint64":
		return engine.Say("0 이상의 정수", "a whole number from 0 up")
	}
	return engine.Say("정수", "a whole number")
}

// fileError words the usual reason why a file cannot be opened.
func fileError(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return refuse("{0} 파일이 없습니다.", "{0}: no such file", path)
	}
	return refuse("{0} 파일을 열 수 없습니다({1}).", "{0} cannot be opened ({1})", path, err.Error())
}

// speakKorean translates the headings that cobra puts in the help.
func speakKorean(root *cobra.Command) {
	root.SetUsageTemplate(strings.NewReplacer(
		"Usage:", "사용법:", "Available Commands:", "명령:", "Global Flags:", "공통 옵션:", "Flags:", "옵션:",
		`Use "{{.CommandPath}} [command] --help" for more information about a command.`, `명령마다 "{{.CommandPath}} [command] --help"로 자세한 설명을 볼 수 있습니다.`,
	).Replace(root.UsageTemplate()))
}
