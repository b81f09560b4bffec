using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>What a program's file calls its commands: by the menu item that runs one, or else by its shortcut key.</summary>
    internal static class CommandNames
    {
        private const uint MF_BYPOSITION = 0x400;
        private const int VK_F1 = 0x70;
        private const int VK_F24 = 0x87;

        public static Dictionary<int, string> Read(string program)
        {
            var names = new Dictionary<int, string>();
            // Opening a file on a share that has gone away would stall the read.
            if (program.Length == 0 || program.StartsWith(@"\\", StringComparison.Ordinal)) return names;
            IntPtr module = ResourceApi.LoadLibraryExW(program, IntPtr.Zero, ResourceApi.LOAD_LIBRARY_AS_DATAFILE);
            if (module == IntPtr.Zero) return names;
            try
            {
                ForEach(module, ResourceApi.RT_MENU, name =>
                {
                    IntPtr menu = ResourceApi.LoadMenuW(module, name);
                    AddItems(menu, names);
                    ResourceApi.DestroyMenu(menu);
                });
                ForEach(module, ResourceApi.RT_ACCELERATOR, name => AddShortcuts(ResourceApi.LoadAcceleratorsW(module, name), names));
                return names;
            }
            finally
            {
                ResourceApi.FreeLibrary(module);
            }
        }

        private static void ForEach(IntPtr module, int type, Action<IntPtr> visit)
        {
            ResourceApi.EnumResourceNamesW(module, new IntPtr(type), (owner, kind, name, state) => { visit(name); return true; }, IntPtr.Zero);
        }

        /// <summary>A command that two menus call differently gets null, since either name could be the wrong one.</summary>
        private static void AddItems(IntPtr menu, Dictionary<int, string> names)
        {
            var text = new char[256];
            for (int position = 0; position < ResourceApi.GetMenuItemCount(menu); position++)
            {
                IntPtr submenu = ResourceApi.GetSubMenu(menu, position);
                if (submenu != IntPtr.Zero) AddItems(submenu, names);
                int command = ResourceApi.GetMenuItemID(menu, position);
                string caption = new string(text, 0, ResourceApi.GetMenuStringW(menu, position, text, text.Length, MF_BYPOSITION));
                string name = Regex.Replace(caption.Split('\t')[0], "&(.)", "$1").Trim();
                string earlier;
                if (command > 0 && name.Length > 0) names[command] = !names.TryGetValue(command, out earlier) || earlier == name ? name : null;
            }
        }

        private static void AddShortcuts(IntPtr table, Dictionary<int, string> names)
        {
            int count = ResourceApi.CopyAcceleratorTableW(table, null, 0);
            var entries = new ushort[count * 3];
            if (count == 0 || ResourceApi.CopyAcceleratorTableW(table, entries, count) != count) return;
            for (int start = 0; start < entries.Length; start += 3)
            {
                string keys = Shortcut(entries[start], entries[start + 1]);
                if (keys != null && !names.ContainsKey(entries[start + 2])) names[entries[start + 2]] = keys;
            }
        }

        private static string Shortcut(int flags, int key)
        {
            bool isCharacter = (key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z');
            if ((flags & ResourceApi.FVIRTKEY) == 0 || !(isCharacter || (key >= VK_F1 && key <= VK_F24))) return null;
            string[] parts =
            {
                (flags & ResourceApi.FCONTROL) != 0 ? "Ctrl" : null,
                (flags & ResourceApi.FALT) != 0 ? "Alt" : null,
                (flags & ResourceApi.FSHIFT) != 0 ? "Shift" : null,
                isCharacter ? ((char)key).ToString() : "F" + (key - VK_F1 + 1),
            };
            return string.Join("+", parts.Where(part => part != null));
        }
    }
}
