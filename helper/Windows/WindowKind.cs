using DshComputer.Interop;

namespace DshComputer
{
    internal static class WindowKind
    {
        public const string Normal = "normal";
        public const string Popup = "popup";
        public const string Overlay = "overlay";

        /// <summary>Null for windows that are only decoration or plumbing.</summary>
        public static string Of(Window window)
        {
            string className = window.ClassName;
            switch (className)
            {
                case "Shell_TrayWnd":
                    return "taskbar";
                case "NotifyIconOverflowWindow":
                case "TopLevelWindowForOverflowXamlIsland":
                    return "tray";
                case "Progman":
                case "WorkerW":
                    return window.FirstDescendant("SHELLDLL_DefView").Exists ? "desktop" : null;
                case Confirmation.ClassName:
                case "SysShadow":
                case "Ghost":
                case "Shell_SecondaryTrayWnd":
                    return null;
                case "#32768":
                case "ComboLBox":
                    return Popup;
                case "#32770":
                case "Windows.UI.Core.CoreWindow":
                    return Normal;
            }
            if (Overlays.Is(window)) return Overlay;
            if (Overlays.IsClickThrough(window) && !window.HasCaption) return Popup;
            if (window.HasCaption || (window.ExStyle & User32.WS_EX_APPWINDOW) != 0) return Normal;
            bool isPassive = (window.ExStyle & (User32.WS_EX_TOOLWINDOW | User32.WS_EX_NOACTIVATE)) != 0;
            // A frameless window that has disabled its owner is a modal dialog, not a menu.
            if (window.Owner.Exists && !window.Owner.Enabled && window.Enabled && (window.Title.Length > 0 || !isPassive)) return Normal;
            bool transient = window.Owner.Exists || isPassive;
            return transient || window.Title.Length == 0 && window != Window.Foreground ? Popup : Normal;
        }

        /// <summary>Most hidden windows were never meant to be seen. These have the frame of an app's main window.</summary>
        public static bool IsHiddenMain(Window window)
        {
            const int Frame = User32.WS_CAPTION | User32.WS_SYSMENU | User32.WS_MINIMIZEBOX;
            return (window.Style & Frame) == Frame && !window.Owner.Exists && (window.ExStyle & User32.WS_EX_TOOLWINDOW) == 0
                && window.Title.Length > 0 && window.Descendants().Count > 0;
        }

        /// <summary>A main window that draws its own title bar still has the style that lets the taskbar minimise it.</summary>
        public static bool IsFrameless(Window window)
        {
            return !window.HasCaption && (window.Style & User32.WS_MINIMIZEBOX) == 0;
        }

        public static bool IsDialogBox(Window window)
        {
            return window.ClassName == "#32770";
        }

        /// <summary>Known by the control id of its command box, since its title is translated.</summary>
        public static bool IsRunBox(Window window)
        {
            const int CommandBox = 12298;
            return IsDialogBox(window) && window.Descendants().Exists(child => User32.GetDlgCtrlID(child.Handle) == CommandBox);
        }

        public static bool IsPopupOf(Window popup, Window window)
        {
            return Of(popup) == Popup && (popup.ThreadId == window.ThreadId || window.Owns(popup));
        }
    }
}
