using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

internal static unsafe class User32
{
    private const string Library = "user32.dll";

    public delegate bool EnumWindowsProc(nint hwnd, nint state);

    public delegate nint HookProc(int code, nint wParam, nint lParam);

    [DllImport(Library)] public static extern bool AttachThreadInput(int thread, int toThread, bool attach);
    [DllImport(Library)] public static extern nint CallNextHookEx(nint hook, int code, nint wParam, nint lParam);
    [DllImport(Library)] public static extern bool ClientToScreen(nint hwnd, ref Point point);
    [DllImport(Library, CharSet = CharSet.Unicode)] public static extern nint CreateWindowExW(int exStyle, string className, string title, int style, int x, int y, int width, int height, nint parent, nint menu, nint instance, nint data);
    [DllImport(Library)] public static extern bool DestroyMenu(nint menu);
    [DllImport(Library)] public static extern bool DestroyWindow(nint hwnd);
    [DllImport(Library)] public static extern bool EnumWindows(EnumWindowsProc callback, nint state);
    [DllImport(Library)] public static extern nint GetAncestor(nint hwnd, int relation);
    [DllImport(Library)] public static extern int GetClassNameW(nint hwnd, char* name, int capacity);
    [DllImport(Library)] public static extern bool GetClientRect(nint hwnd, out NativeRect rect);
    [DllImport(Library)] public static extern bool GetCursorPos(out Point point);
    [DllImport(Library)] public static extern nint GetDesktopWindow();
    [DllImport(Library)] public static extern nint GetForegroundWindow();
    [DllImport(Library)] public static extern bool GetGUIThreadInfo(int thread, ref GUITHREADINFO info);
    [DllImport(Library)] public static extern nint GetMenu(nint hwnd);
    [DllImport(Library)] public static extern int GetMenuItemCount(nint menu);
    [DllImport(Library)] public static extern int GetMenuItemID(nint menu, int position);
    [DllImport(Library)] public static extern int GetMenuStringW(nint menu, int item, char* text, int capacity, int flags);
    [DllImport(Library)] public static extern int GetMessageW(void* message, nint hwnd, int first, int last);
    [DllImport(Library)] public static extern nint GetSubMenu(nint menu, int position);
    [DllImport(Library)] public static extern int GetSystemMetrics(int index);
    [DllImport(Library)] public static extern nint GetWindow(nint hwnd, int relation);
    [DllImport(Library)] public static extern int GetWindowLongW(nint hwnd, int index);
    [DllImport(Library)] public static extern bool GetWindowRect(nint hwnd, out NativeRect rect);
    [DllImport(Library)] public static extern int GetWindowThreadProcessId(nint hwnd, out int processId);
    [DllImport(Library)] public static extern int InternalGetWindowText(nint hwnd, char* text, int capacity);
    [DllImport(Library)] public static extern bool IsWindow(nint hwnd);
    [DllImport(Library)] public static extern nint LoadMenuW(nint module, nint name);
    [DllImport(Library)] public static extern bool PostMessageW(nint hwnd, int message, nint wParam, nint lParam);
    [DllImport(Library, CharSet = CharSet.Unicode)] public static extern int RegisterWindowMessageW(string name);
    [DllImport(Library)] public static extern nint SendMessageTimeoutW(nint hwnd, int message, nint wParam, nint lParam, int flags, int timeout, out nint result);
    [DllImport(Library)] public static extern int SendNotifyMessageW(nint hwnd, int message, nint wParam, nint lParam);
    [DllImport(Library)] public static extern short GetAsyncKeyState(int key);
    [DllImport(Library)] public static extern void mouse_event(int flags, int dx, int dy, int data, nint extraInfo);
    [DllImport(Library)] public static extern bool SetCursorPos(int x, int y);
    [DllImport(Library)] public static extern nint SetFocus(nint hwnd);
    [DllImport(Library)] public static extern bool SetForegroundWindow(nint hwnd);
    [DllImport(Library)] public static extern bool SetWindowPos(nint hwnd, nint after, int x, int y, int width, int height, int flags);
    [DllImport(Library)] public static extern nint SetWindowsHookExW(int kind, HookProc procedure, nint module, int thread);
    [DllImport(Library)] public static extern nint WindowFromPoint(Point point);

    [StructLayout(LayoutKind.Sequential)]
    public struct GUITHREADINFO
    {
        public int cbSize, flags;
        public nint hwndActive, hwndFocus, hwndCapture, hwndMenuOwner, hwndMoveSize, hwndCaret;
        public NativeRect rcCaret;
    }
}
