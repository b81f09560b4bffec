using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>WinForms names an empty label after the label before it, even a hidden one. That would pass for a message that is showing.</summary>
    internal static class EmptyLabels
    {
        public static void DropNames(IEnumerable<Node> nodes)
        {
            foreach (Node label in nodes.Where(node => node.type == UiaControlType.Text && node.framework == "WinForm" && node.hwnd != 0 && node.name != null))
            {
                var window = new Window(label.hwnd);
                if (ControlClass.BaseName(window) == "static" && window.Title.Length == 0) label.name = null;
            }
        }
    }
}
