package main

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/link"
)

func (c *cli) withBase(cmd *cobra.Command) *string {
	return cmd.Flags().String("base", "http://"+defaultAddress+"/", c.words("페이지가 있는 주소", "where the page is served"))
}

func checkBase(base string) error {
	if parsed, err := url.Parse(base); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return refuse("--base는 http나 https 주소여야 하는데 ‘{0}’{이} 있습니다.", "--base must be an http or https URL, not “{0}”", base)
	}
	return nil
}

func shareURL(base string, l link.Link) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + l.Encode()
}

func (c *cli) link() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{Use: "link ID [FILE]", Short: c.words("공유 링크를 출력합니다", "Print a share link"), Args: arguments(1, 2)})
	plan, base := c.withPlan(cmd), c.withBase(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := checkBase(*base); err != nil {
			return err
		}
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		_, chosen, err := start(in, *plan)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(c.out, shareURL(*base, link.Link{Input: in, Plan: chosen}))
		return err
	}
	return cmd
}

func (c *cli) unlink() *cobra.Command {
	return &cobra.Command{
		Use: "unlink URL", Short: c.words("링크에 든 입력을 출력합니다", "Print the input inside a link"), Args: arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			l, err := link.Decode(args[0])
			if err != nil {
				return err
			}
			// The input alone does not say how to play it.
			flags := l.Input.Problem.ID
			for name, value := range l.Input.Problem.Form.Options(l.Input.Sheet) {
				flags += fmt.Sprintf(" --%s %d", name, value)
			}
			if l.Plan != "" {
				flags += " --plan " + l.Plan
			}
			c.warn(engine.Say("링크의 문제: {0}", "the link is for: {0}", flags))
			_, err = fmt.Fprint(c.out, l.Input.Text())
			return err
		},
	}
}
