using System;
using System.Diagnostics;
using System.Drawing;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>Answers each line on stdin with one fact about the system that it runs on.</summary>
public static class Probe
{
    public static int Main(string[] args)
    {
        SetProcessDPIAware();
        var utf8 = new UTF8Encoding(false);
        var input = new StreamReader(Console.OpenStandardInput(), utf8);
        var output = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true };
        for (string line; (line = input.ReadLine()) != null;)
        {
            string[] parts = line.Split(new[] { ' ' }, 2);
            output.WriteLine(Answer(parts[0], parts.Last(), args));
        }
        Console.Error.Write(new string('.', 10000) + "goodbye");
        return 7;
    }

    private static object Answer(string question, string subject, string[] args)
    {
        switch (question)
        {
            case "args": return string.Join("|", args);
            case "host": return System.Reflection.Assembly.GetEntryAssembly().GetName().Name;
            case "env": return Environment.GetEnvironmentVariable(subject) ?? "unset";
            case "cwd": return Environment.CurrentDirectory;
            case "read": return File.ReadAllText(subject);
            case "save": File.WriteAllText(subject, "saved"); return "done";
            case "pid": return Process.GetCurrentProcess().Id;
            case "running": return Process.GetProcesses().Any(process => process.Id == int.Parse(subject));
            case "launch": return Process.Start(new ProcessStartInfo(subject) { UseShellExecute = true }).Id;
            case "screen": return GetSystemMetrics(0) + "x" + GetSystemMetrics(1) + "@" + GetDpiForSystem();
            case "desktop": return GetWindowThreadProcessId(GetDesktopWindow(), IntPtr.Zero);
            case "font": return SystemFonts.MessageBoxFont.FontFamily.Name;
            case "ink": return Ink(subject.Split('|')[0], subject.Split('|')[1]);
            default: throw new ArgumentException(question);
        }
    }

    /// <summary>A fingerprint of the pixels that GDI draws for the text. All missing glyphs look alike.</summary>
    private static int Ink(string fontName, string text)
    {
        using (var bitmap = new Bitmap(48, 48))
        using (var graphics = Graphics.FromImage(bitmap))
        {
            graphics.Clear(Color.White);
            IntPtr context = graphics.GetHdc();
            SelectObject(context, CreateFontW(-24, 0, 0, 0, 400, 0, 0, 0, 1, 0, 0, 0, 0, fontName));
            TextOutW(context, 0, 0, text, text.Length);
            graphics.ReleaseHdc(context);
            return Enumerable.Range(0, 48 * 48).Aggregate(0, (sum, i) => sum * 31 + bitmap.GetPixel(i % 48, i / 48).R);
        }
    }

    [DllImport("user32.dll")] private static extern bool SetProcessDPIAware();
    [DllImport("user32.dll")] private static extern int GetSystemMetrics(int index);
    [DllImport("user32.dll")] private static extern int GetDpiForSystem();
    [DllImport("user32.dll")] private static extern IntPtr GetDesktopWindow();
    [DllImport("user32.dll")] private static extern int GetWindowThreadProcessId(IntPtr window, IntPtr processId);
    [DllImport("gdi32.dll")] private static extern IntPtr SelectObject(IntPtr context, IntPtr font);

    [DllImport("gdi32.dll", CharSet = CharSet.Unicode)]
    private static extern bool TextOutW(IntPtr context, int x, int y, string text, int length);

    [DllImport("gdi32.dll", CharSet = CharSet.Unicode)]
    private static extern IntPtr CreateFontW(
        int height, int width, int escapement, int orientation, int weight, int italic, int underline, int strikeOut,
        int charSet, int outPrecision, int clipPrecision, int quality, int pitchAndFamily, string face);
}
