using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The layout of the window that gets the keys, which may differ from ours.</summary>
    internal sealed class KeyboardLayout
    {
        private const uint KeepKeyboardState = 4;
        private static readonly int[] ShiftStateKeys = { User32.VK_SHIFT, User32.VK_CONTROL, User32.VK_MENU };

        /// <summary>Languages that Windows has an input method for: Chinese, Japanese, Korean, Vietnamese, those of India, Amharic, Tigrinya and Yi.</summary>
        private static readonly int[] ComposedLanguages = { 0x04, 0x11, 0x12, 0x2A, 0x39, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4A, 0x4B, 0x4C, 0x4E, 0x5E, 0x73, 0x78 };
        private readonly IntPtr layout;

        public KeyboardLayout(Window window)
        {
            // The focus may be in a child window of another thread, as in a Store app.
            layout = User32.GetKeyboardLayout((window.Focus.Exists ? window.Focus : window).ThreadId);
        }

        public INPUT[] Press(IEnumerable<KeySpec> chord)
        {
            return Resolve(chord).Select(key => Event(key, true)).ToArray();
        }

        public INPUT[] Release(IEnumerable<KeySpec> chord)
        {
            return Resolve(chord).Reverse().Select(key => Event(key, false)).ToArray();
        }

        public INPUT[] Tap(params KeySpec[] chord)
        {
            return Press(chord).Concat(Release(chord)).ToArray();
        }

        /// <summary>
        /// Null unless one key, with or without Shift, is sure to give the character. An input method could take the key,
        /// a dead key gives nothing, and AltGr could be taken for a shortcut.
        /// </summary>
        public INPUT[] TapFor(char character)
        {
            if (layout == IntPtr.Zero || ComposedLanguages.Contains((int)(layout.ToInt64() & 0x3FF))) return null;
            int scan = User32.VkKeyScanExW(character, layout);
            if ((scan & ~0x1FF) != 0) return null;
            var key = new KeySpec { vk = scan & 0xFF };
            // Caps Lock turns Shift round for some keys, so both are tried.
            if (Gives(key, false, character)) return Tap(key);
            return Gives(key, true, character) ? Tap(new KeySpec { vk = User32.VK_SHIFT }, key) : null;
        }

        private bool Gives(KeySpec key, bool shifted, char character)
        {
            var state = new byte[256];
            state[User32.VK_CAPITAL] = (byte)(User32.GetKeyState(User32.VK_CAPITAL) & 1);
            if (shifted) state[User32.VK_SHIFT] = 0x80;
            var text = new char[4];
            uint scan = User32.MapVirtualKeyExW((uint)key.vk, User32.MAPVK_VK_TO_VSC, layout);
            return User32.ToUnicodeEx((uint)key.vk, scan, state, text, text.Length, KeepKeyboardState, layout) == 1 && text[0] == character;
        }

        /// <summary>Games read the scan code and other programs the virtual key, so both are filled in.</summary>
        private INPUT Event(KeySpec key, bool down)
        {
            return InputEvents.Key(key.vk, User32.MapVirtualKeyExW((uint)key.vk, User32.MAPVK_VK_TO_VSC, layout), key.extended, down);
        }

        private IEnumerable<KeySpec> Resolve(IEnumerable<KeySpec> chord)
        {
            return chord.SelectMany(key => key.character == null ? new[] { key } : KeysFor(key.character[0])).GroupBy(key => key.vk).Select(same => same.First());
        }

        private IEnumerable<KeySpec> KeysFor(char character)
        {
            int scan = User32.VkKeyScanExW(character, layout);
            if (scan == -1)
            {
                throw new HelperException(ErrorCode.InvalidArgument, "key: the window's keyboard layout has no key for U+" + ((int)character).ToString("X4", null) + "; use type for text");
            }
            return ShiftStateKeys.Where((vk, bit) => (scan & (0x100 << bit)) != 0).Concat(new[] { scan & 0xFF }).Select(vk => new KeySpec { vk = vk });
        }
    }
}
