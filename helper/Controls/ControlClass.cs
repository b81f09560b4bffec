using System;

namespace DshComputer
{
    /// <summary>Recognises the standard controls, whose messages are documented, also under their WinForms class names.</summary>
    internal static class ControlClass
    {
        public const string Button = "button";
        public const string Edit = "edit";
        public const string ListBox = "listbox";
        public const string ComboBox = "combobox";
        public const string Trackbar = "trackbar";
        public const string DatePicker = "datepicker";

        private const string WinFormsPrefix = "WindowsForms10.";
        private const int LBS_OWNERDRAW = 0x30;
        private const int LBS_HASSTRINGS = 0x40;
        private const int CBS_OWNERDRAW = 0x30;
        private const int CBS_HASSTRINGS = 0x200;

        public static bool IsWinForms(Window window)
        {
            return window.ClassName.StartsWith(WinFormsPrefix, StringComparison.Ordinal);
        }

        /// <summary>`WindowsForms10.EDIT.app.0.1` and `Edit` both give `edit`.</summary>
        public static string BaseName(Window window)
        {
            string name = window.ClassName;
            return (name.StartsWith(WinFormsPrefix, StringComparison.Ordinal) ? name.Split('.')[1] : name).ToLowerInvariant();
        }

        /// <summary>Null for any other window, and for an owner-drawn list that keeps no strings.</summary>
        public static string Of(Window window)
        {
            string name = BaseName(window);
            switch (name)
            {
                case Button:
                case Edit:
                    return name;
                case ListBox:
                    return HasStrings(window, LBS_OWNERDRAW, LBS_HASSTRINGS) ? name : null;
                case ComboBox:
                    return HasStrings(window, CBS_OWNERDRAW, CBS_HASSTRINGS) || IsInComboBoxEx(window) ? name : null;
                case "msctls_trackbar32":
                    return Trackbar;
                case "sysdatetimepick32":
                    return DatePicker;
                default:
                    return null;
            }
        }

        /// <summary>Such a combo box holds no strings of its own, but its parent answers for them.</summary>
        public static bool IsInComboBoxEx(Window window)
        {
            return BaseName(window.Parent) == "comboboxex32";
        }

        public static bool DrawsOwnRows(Window listBox)
        {
            return (listBox.Style & LBS_OWNERDRAW) != 0;
        }

        private static bool HasStrings(Window window, int ownerDraw, int hasStrings)
        {
            return (window.Style & ownerDraw) == 0 || (window.Style & hasStrings) != 0;
        }
    }
}
