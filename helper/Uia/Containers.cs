using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Which elements are worth asking for their children.</summary>
    internal static class Containers
    {
        /// <summary>Such an element has all its children read, never just the rows in view.</summary>
        public static bool IsPlain(Node node)
        {
            bool holdsParts = node.type == UiaControlType.Group || node.type == UiaControlType.Pane || node.type == UiaControlType.Custom;
            return (holdsParts || HoldsLittle(node)) && !node.can.Contains("grid");
        }

        /// <summary>It is usually empty.</summary>
        public static bool HoldsLittle(Node node)
        {
            return node.type == UiaControlType.Text || node.type == UiaControlType.TitleBar || node.type == UiaControlType.TabItem
                || node.type == UiaControlType.ListItem || (node.type == UiaControlType.MenuItem && !node.can.Contains("expand")) || IsComposedButton(node);
        }

        /// <summary>In XAML a button may hold anything: an expander and a settings card are buttons around other controls.</summary>
        private static bool IsComposedButton(Node node)
        {
            bool hasCaption = node.type == UiaControlType.CheckBox || node.type == UiaControlType.RadioButton || node.type == UiaControlType.HeaderItem;
            return node.type == UiaControlType.Button ? node.framework == "XAML" || node.framework == "WPF" : hasCaption && node.framework == "WPF";
        }

        public static bool MayHaveChildren(Node node)
        {
            if (IsComposedButton(node)) return true;
            if (ExcelTree.IsLeaf(node)) return false;
            switch (node.type)
            {
                case UiaControlType.ProgressBar:
                    // Explorer's address bar lies in one.
                    return node.Parent != null && node.Parent.className == "Address Band Root";
                case UiaControlType.CheckBox:
                case UiaControlType.RadioButton:
                case UiaControlType.Edit:
                case UiaControlType.Image:
                case UiaControlType.ScrollBar:
                case UiaControlType.Separator:
                case UiaControlType.Slider:
                case UiaControlType.Thumb:
                case UiaControlType.HeaderItem:
                    return false;
                case UiaControlType.Button:
                case UiaControlType.Hyperlink:
                case UiaControlType.ToolTip:
                    // What a named one holds only repeats its name.
                    return node.name == null && !node.IsClassic;
                case UiaControlType.Text:
                    // Headings and paragraphs hold links, and so does a WinForms link label.
                    return node.framework != "Win32";
                case UiaControlType.TreeItem:
                    return !node.IsClassic || node.states.Contains("expanded");
                default:
                    return true;
            }
        }
    }
}
