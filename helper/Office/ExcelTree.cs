using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Keeps the reading of Excel's tree finite and small.</summary>
    internal static class ExcelTree
    {
        private const string SheetClass = "XLSpreadsheetGrid";
        private const string ScrollBarClass = "NUIScrollbar";

        /// <summary>A large screen shows thousands, which would leave the ribbon no share of the limit on nodes.</summary>
        private const int MaxCells = 700;
        private static readonly string[] RepeatedClasses = { ScrollBarClass, "XLCTL", "ExcelGrid", "NetUIHWNDElement" };

        /// <summary>Its cells are thinned out once they have all been seen.</summary>
        public static bool IsSheet(Node node)
        {
            return node != null && node.className == SheetClass;
        }

        /// <summary>A scroll bar's pane holds a copy of its own siblings, and so on without end. A cell holds nothing.</summary>
        public static bool IsLeaf(Node node)
        {
            return node.className == ScrollBarClass || IsSheet(node.Parent);
        }

        /// <summary>A request for a whole branch that holds this would follow the loop for minutes.</summary>
        public static bool Loops(Node node)
        {
            return Upwards(node).Any(above => above.className == "XLDESK");
        }

        /// <summary>For children that have just been fetched.</summary>
        public static void MendChildren(UiaSession uia, Node parent)
        {
            if (!Loops(parent)) return;
            parent.Children.RemoveAll(child => RepeatedClasses.Contains(child.className) && Upwards(parent.Parent).Any(above => above.Children.Exists(other => IsCopy(child, other))));
            if (IsSheet(parent)) Thin(parent.Children);
            if (parent.className != "ExcelGrid" || parent.Children.Count > 0) return;
            // It may list no children, and still let a search reach the sheet.
            IUIAutomationCondition isSheet = uia.Automation.CreatePropertyCondition(UiaProperty.ClassName, SheetClass);
            IUIAutomationElement sheet = parent.Element.FindFirstBuildCache(TreeScope.Descendants, isSheet, uia.ElementRequest);
            if (sheet != null) parent.Children.Add(NodeReader.Read(sheet));
        }

        private static IEnumerable<Node> Upwards(Node node)
        {
            for (; node != null; node = node.Parent) yield return node;
        }

        private static bool IsCopy(Node node, Node other)
        {
            return node.className == other.className && (node.bounds == null ? other.bounds == null : other.bounds != null && node.bounds.ToRectangle() == other.bounds.ToRectangle());
        }

        /// <summary>Empty cells go first. Any cell can still be reached by its address.</summary>
        private static void Thin(List<Node> cells)
        {
            var kept = new HashSet<Node>(cells.OrderBy(cell => cell.states.Contains("focused") ? 0 : string.IsNullOrEmpty(cell.value) ? 2 : 1).Take(MaxCells));
            cells.RemoveAll(cell => !kept.Contains(cell));
        }
    }
}
