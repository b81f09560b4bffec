using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Adds what the cached properties of WPF's controls leave out.</summary>
    internal static class WpfFields
    {
        public const string Framework = "WPF";
        private const int MaxPasswordLength = 10000;

        /// <param name="isWindow">Whether the root is the whole window.</param>
        public static void Complete(UiaSession uia, Window window, Node root, bool isWindow)
        {
            var nodes = new List<Node>();
            root.Flatten(0, nodes);
            nodes.RemoveAll(node => node.framework != Framework);
            // A grid's cell has its combo box's value already.
            var inCells = new HashSet<Node>(nodes.Where(node => node.column.HasValue && !string.IsNullOrEmpty(node.value)).SelectMany(cell => cell.Children));
            foreach (Node node in nodes.Where(candidate => !inCells.Contains(candidate)))
            {
                if (node.type == UiaControlType.ComboBox && !node.can.Contains("value")) UnlessGone(() => node.chosen = ChosenIn(uia, node.Element));
                if (node.className == "TreeView" && node.scrollY.HasValue) UnlessGone(() => MarkUnreadItems(uia, node));
                if (node.className == "DataGrid") UnlessGone(() => CellListener.Attach(uia, node));
                if (RowMarks.IsCurrentRow(node)) UnlessGone(() => RowMarks.Find(uia, node));
                if (IsField(node) || node.type == UiaControlType.Button) SeparateTooltip(node);
                if (node.states.Contains("password")) UnlessGone(() => CountPassword(node));
            }
            if (isWindow && nodes.Count > 0 && !window.Minimized) UnlessGone(() => ErrorMarks.Find(uia, window, nodes));
        }

        public static bool IsField(Node node)
        {
            return node.type == UiaControlType.Edit || node.type == UiaControlType.ComboBox || node.type == UiaControlType.Slider || node.className == "DatePicker";
        }

        /// <summary>A request that also sees what is hidden, or is part of a control's template.</summary>
        public static IUIAutomationCacheRequest RawRequest(UiaSession uia, TreeScope scope, params int[] properties)
        {
            IUIAutomationCacheRequest request = uia.Automation.CreateCacheRequest();
            foreach (int property in properties) request.AddProperty(property);
            request.put_TreeFilter(uia.Automation.get_RawViewCondition());
            request.put_TreeScope(scope);
            return request;
        }

        /// <summary>A combo box that takes no text has no value. This gives its item's name, and the texts that it showed when the list was last open.</summary>
        public static string[] ChosenIn(UiaSession uia, IUIAutomationElement combo)
        {
            var selection = combo.TryPattern<IUIAutomationSelectionPattern>(UiaPattern.Selection);
            if (selection == null) return null;
            IUIAutomationElement item = selection.GetCurrentSelection().Items().FirstOrDefault();
            return item == null ? Array.Empty<string>() : NamesOf(item.BuildUpdatedCache(RawRequest(uia, TreeScope.Subtree, UiaProperty.Name, UiaProperty.ControlType)));
        }

        /// <summary>A label or caption is a better name than a tooltip, in which many apps put what is wrong with a value.</summary>
        private static void SeparateTooltip(Node control)
        {
            string tooltip = control.Element.Cached<string>(UiaProperty.HelpText);
            if (string.IsNullOrEmpty(tooltip)) return;
            control.description = Node.Shorten(tooltip);
            if (string.IsNullOrEmpty(control.Element.Cached<string>(UiaProperty.Name))) control.name = null;
        }

        private static string[] NamesOf(IUIAutomationElement item)
        {
            return new[] { item }.Concat(TextsIn(item)).Select(part => Node.Shorten(part.Cached<string>(UiaProperty.Name) ?? "")).ToArray();
        }

        private static IEnumerable<IUIAutomationElement> TextsIn(IUIAutomationElement parent)
        {
            return parent.GetCachedChildren().Items().SelectMany(child => child.Cached<int>(UiaProperty.ControlType) == UiaControlType.Text ? new[] { child } : TextsIn(child));
        }

        /// <summary>A tree may create only the items near its view, at each level. Nothing says so, but that there are items beyond its children.</summary>
        private static void MarkUnreadItems(UiaSession uia, Node parent)
        {
            List<Node> items = parent.Children.FindAll(child => child.type == UiaControlType.TreeItem);
            var container = items.Count == 0 ? null : parent.Element.TryPattern<IUIAutomationItemContainerPattern>(UiaPattern.ItemContainer);
            if (container == null) return;
            IUIAutomationElement first = container.FindItemByProperty(null, WpfListRows.AnyItem, null);
            parent.moreRows = (first != null && !uia.Automation.CompareElements(first, items[0].Element))
                || container.FindItemByProperty(items.Last().Element, WpfListRows.AnyItem, null) != null;
            foreach (Node item in items) MarkUnreadItems(uia, item);
        }

        /// <summary>The text of a password box is its dots.</summary>
        private static void CountPassword(Node box)
        {
            var text = box.Element.TryPattern<IUIAutomationTextPattern>(UiaPattern.Text);
            if (text != null) box.passwordLength = (text.get_DocumentRange().GetText(MaxPasswordLength) ?? "").Length;
        }

        /// <summary>The tree is still worth having without these facts. A frozen app is another matter.</summary>
        private static void UnlessGone(Action read)
        {
            try
            {
                read();
            }
            catch (Exception error)
            {
                if (HelperException.From(error).Code == ErrorCode.Timeout) throw;
            }
        }
    }
}
