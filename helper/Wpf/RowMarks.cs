using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A DataGrid shows that a row breaks a rule by a "!" in the row's header, which only the raw view has.</summary>
    internal static class RowMarks
    {
        private const string Mark = "!";

        /// <summary>Each row costs a call, so this is for the one that is being worked on.</summary>
        public static bool IsCurrentRow(Node node)
        {
            return node.className == "DataGridRow" && HoldsFocus(node);
        }

        public static void Find(UiaSession uia, Node row)
        {
            Node header = row.Children.Find(child => child.className == "DataGridRowHeader");
            IUIAutomationCacheRequest request = WpfFields.RawRequest(uia, TreeScope.Subtree, UiaProperty.Name, UiaProperty.HelpText, UiaProperty.IsOffscreen);
            IUIAutomationElement mark = header == null ? null : PartsOf(header.Element.BuildUpdatedCache(request)).FirstOrDefault(IsMark);
            if (mark == null) return;
            row.states.Add("invalid");
            row.problem = new[] { mark, header.Element, row.Element }
                .Select(part => Node.Shorten(part.Cached<string>(UiaProperty.HelpText)))
                .FirstOrDefault(tooltip => !string.IsNullOrEmpty(tooltip));
        }

        private static bool IsMark(IUIAutomationElement part)
        {
            return part.Cached<string>(UiaProperty.Name) == Mark && !part.Is(UiaProperty.IsOffscreen);
        }

        private static bool HoldsFocus(Node node)
        {
            return node.states.Contains("focused") || node.Children.Exists(HoldsFocus);
        }

        private static IEnumerable<IUIAutomationElement> PartsOf(IUIAutomationElement parent)
        {
            return parent.GetCachedChildren().Items().SelectMany(child => new[] { child }.Concat(PartsOf(child)));
        }
    }
}
