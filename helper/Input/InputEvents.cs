using System.Drawing;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Builds and sends the events that SendInput takes.</summary>
    internal static class InputEvents
    {
        /// <summary>One call is never interleaved with other input.</summary>
        public static void Send(params INPUT[] events)
        {
            if (events.Length == 0 || User32.SendInput(events.Length, events, Marshal.SizeOf<INPUT>()) == events.Length) return;
            int error = Marshal.GetLastWin32Error();
            throw new HelperException(ErrorCode.ForegroundDenied, "Windows blocked the input (error " + error + ")") { Win32Error = error };
        }

        public static INPUT Key(int vk, uint scanCode, bool extended, bool down)
        {
            return Keyboard(vk, scanCode, (extended ? User32.KEYEVENTF_EXTENDEDKEY : 0) | (down ? 0 : User32.KEYEVENTF_KEYUP));
        }

        public static INPUT Unit(char unit, bool down)
        {
            return Keyboard(0, unit, User32.KEYEVENTF_UNICODE | (down ? 0 : User32.KEYEVENTF_KEYUP));
        }

        public static INPUT MoveTo(Point point, Rectangle screen)
        {
            return At(point, screen, Mouse(0, 0));
        }

        /// <summary>In the mouse's own units, which is what raw input reports. The pointer's speed settings decide how far that goes.</summary>
        public static INPUT MoveBy(int x, int y)
        {
            INPUT move = Mouse(User32.MOUSEEVENTF_MOVE, 0);
            move.u.mi.dx = x;
            move.u.mi.dy = y;
            return move;
        }

        /// <summary>The same mouse event with a position of its own, so that no other movement can come between the two.</summary>
        public static INPUT At(Point point, Rectangle screen, INPUT mouse)
        {
            mouse.u.mi.dwFlags |= User32.MOUSEEVENTF_MOVE | User32.MOUSEEVENTF_ABSOLUTE | User32.MOUSEEVENTF_VIRTUALDESK;
            mouse.u.mi.dx = Normalise(point.X - screen.X, screen.Width);
            mouse.u.mi.dy = Normalise(point.Y - screen.Y, screen.Height);
            return mouse;
        }

        public static INPUT Wheel(int notches, bool horizontal)
        {
            return Mouse(horizontal ? User32.MOUSEEVENTF_HWHEEL : User32.MOUSEEVENTF_WHEEL, notches * User32.WHEEL_DELTA);
        }

        public static INPUT Button(string button, bool down)
        {
            switch (button)
            {
                case "left":
                case "right":
                    if (IsPhysicalLeft(button)) return Mouse(down ? User32.MOUSEEVENTF_LEFTDOWN : User32.MOUSEEVENTF_LEFTUP, 0);
                    return Mouse(down ? User32.MOUSEEVENTF_RIGHTDOWN : User32.MOUSEEVENTF_RIGHTUP, 0);
                case "middle":
                    return Mouse(down ? User32.MOUSEEVENTF_MIDDLEDOWN : User32.MOUSEEVENTF_MIDDLEUP, 0);
                case "back":
                case "forward":
                    return Mouse(down ? User32.MOUSEEVENTF_XDOWN : User32.MOUSEEVENTF_XUP, button == "back" ? User32.XBUTTON1 : User32.XBUTTON2);
                default:
                    throw new HelperException(ErrorCode.InvalidArgument, "unknown button " + button);
            }
        }

        public static bool IsDown(string button)
        {
            // VK_MBUTTON, VK_XBUTTON1, VK_XBUTTON2, VK_LBUTTON, VK_RBUTTON
            int key = button == "middle" ? 4 : button == "back" ? 5 : button == "forward" ? 6 : IsPhysicalLeft(button) ? 1 : 2;
            return User32.GetAsyncKeyState(key) < 0;
        }

        /// <summary>The flags name physical buttons, which Windows swaps afterwards for a left-handed mouse.</summary>
        private static bool IsPhysicalLeft(string button)
        {
            return (button == "left") == (User32.GetSystemMetrics(User32.SM_SWAPBUTTON) == 0);
        }

        /// <summary>Aims at the pixel's centre; truncating would land one short.</summary>
        private static int Normalise(int offset, int size)
        {
            return (int)(((offset * 65536L) + 32768) / size);
        }

        private static INPUT Keyboard(int vk, uint scanCode, uint flags)
        {
            var input = new INPUT { type = User32.INPUT_KEYBOARD };
            input.u.ki = new KEYBDINPUT { wVk = (ushort)vk, wScan = (ushort)scanCode, dwFlags = flags };
            return input;
        }

        private static INPUT Mouse(uint flags, int data)
        {
            var input = new INPUT { type = User32.INPUT_MOUSE };
            input.u.mi = new MOUSEINPUT { dwFlags = flags, mouseData = data };
            return input;
        }
    }
}
