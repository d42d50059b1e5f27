package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
)

func findingFlags(cmd *cobra.Command) *service.StageRequest {
	request := &service.StageRequest{}
	flags := cmd.Flags()
	flags.StringVar(&request.Finding, "from-finding", "", "write the test of one finding: its fingerprint, or FILE:LINE")
	flags.StringArrayVar(&request.Paths, "path", nil, "with --from-finding, the code to review (default: the working directory)")
	flags.StringVar(&request.Recipe, "recipe", "", "with --from-finding, the test of the graph to stage in place of the mode's own")
	return request
}

func (a *app) generateFromFinding(ctx context.Context, request service.StageRequest, format string, dryRun, force bool) error {
	if request.Finding = strings.TrimSpace(request.Finding); request.Finding == "" {
		return service.InvalidArgument("--from-finding needs a fingerprint or FILE:LINE; faultline review --format json gives both")
	}
	result := a.service.StageFindings(ctx, request)
	var files []faults.GeneratedFile
	var source strings.Builder
	for _, test := range result.Tests {
		files = append(files, faults.GeneratedFile{Path: test.Path, Code: test.Source})
		source.WriteString(test.Source)
	}
	text := source.String()
	if !dryRun {
		if _, err := saveGenerated(files, force); err != nil {
			return err
		}
		text = report.Staged(result)
	}
	return a.print(format, result, result.Header, func(report.Style) string { return text })
}
