using System;
using System.ComponentModel;
using System.Drawing;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Hears the user click a button, or press Alt+Y in its window. Only low-level hooks can tell that from injected input, and
    /// no message or UI Automation call passes through them. It must be made on the thread that pumps the window's messages.
    /// </summary>
    internal sealed class RealAssent : IDisposable
    {
        /// <summary>Input that comes sooner was meant for whatever was there before.</summary>
        public const int ReadingMs = 1000;

        private const int AssentKey = 'Y';
        private static readonly int[] Chord = { User32.VK_MENU, AssentKey };
        private readonly PhysicalKeys keys = new PhysicalKeys();
        private readonly User32.HookProc[] procedures;
        private readonly IntPtr[] hooks;
        private readonly Window button;
        private readonly Action onAssent;
        private int? shownAt;
        private bool pressedOnButton;
        private bool keyIsDown = User32.GetAsyncKeyState(AssentKey) < 0;

        public RealAssent(Window button, Action onAssent)
        {
            this.button = button;
            this.onAssent = onAssent;
            procedures = new[] { Chained(HearMouse), Chained(HearKey) };
            hooks = new[] { User32.WH_MOUSE_LL, User32.WH_KEYBOARD_LL }
                .Zip(procedures, (kind, procedure) => User32.SetWindowsHookExW(kind, procedure, Kernel32.GetModuleHandleW(null), 0))
                .ToArray();
            if (!hooks.Contains(IntPtr.Zero)) return;
            var refusal = new Win32Exception();
            Dispose();
            throw refusal;
        }

        /// <summary>The window has appeared or moved, perhaps to just under the pointer.</summary>
        public void StartOver()
        {
            shownAt = Environment.TickCount;
            pressedOnButton = false;
        }

        public void Dispose()
        {
            foreach (IntPtr hook in hooks.Where(hook => hook != IntPtr.Zero)) User32.UnhookWindowsHookEx(hook);
            GC.KeepAlive(procedures);
        }

        private static User32.HookProc Chained(Action<IntPtr, IntPtr> listener)
        {
            return (code, message, data) =>
            {
                if (code == User32.HC_ACTION) listener(message, data);
                return User32.CallNextHookEx(IntPtr.Zero, code, message, data);
            };
        }

        private void HearMouse(IntPtr message, IntPtr data)
        {
            bool down = message.ToInt32() == DialogApi.WM_LBUTTONDOWN;
            if (!down && message.ToInt32() != DialogApi.WM_LBUTTONUP) return;
            MSLLHOOKSTRUCT mouse = Marshal.PtrToStructure<MSLLHOOKSTRUCT>(data);
            bool counts = (mouse.flags & User32.LLMHF_INJECTED) == 0 && IsDeliberate(mouse.time) && Window.At(new Point(mouse.pt.x, mouse.pt.y)) == button;
            if (counts && !down && pressedOnButton) onAssent();
            pressedOnButton = counts && down;
        }

        private void HearKey(IntPtr message, IntPtr data)
        {
            KBDLLHOOKSTRUCT key = Marshal.PtrToStructure<KBDLLHOOKSTRUCT>(data);
            bool pressed = keys.Track(key);
            if (key.vkCode != AssentKey || (key.flags & User32.LLKHF_INJECTED) != 0) return;
            bool repeats = keyIsDown;
            keyIsDown = pressed;
            if (pressed && !repeats && IsDeliberate(key.time) && keys.Completes(Chord, key.vkCode) && Window.Foreground == button.Root) onAssent();
        }

        /// <summary>By the event's own time, since a busy PC may deliver it late.</summary>
        private bool IsDeliberate(uint time)
        {
            return shownAt.HasValue && unchecked((int)time - shownAt.Value) >= ReadingMs;
        }
    }
}
