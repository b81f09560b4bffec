using System;
using System.Diagnostics.CodeAnalysis;
using System.Reflection;
using DshComputer.InApp;

/// <summary>The runtime calls this before Main in every .NET program on the desktop. It does nothing until one loads WPF or WinForms.</summary>
[SuppressMessage("Design", "CA1050", Justification = "DOTNET_STARTUP_HOOKS looks for it outside any namespace.")]
internal static class StartupHook
{
    public static void Initialize()
    {
        // Where Main is in a form or a window, its toolkit is loaded already.
        if (Array.Exists(AppDomain.CurrentDomain.GetAssemblies(), IsToolkit))
        {
            PipeServer.Start();
        }
        else
        {
            AppDomain.CurrentDomain.AssemblyLoad += OnLoad;
        }
    }

    private static bool IsToolkit(Assembly assembly) => assembly.FullName?.Split(',')[0] is "PresentationCore" or "System.Windows.Forms";

    private static void OnLoad(object? sender, AssemblyLoadEventArgs loaded)
    {
        if (IsToolkit(loaded.LoadedAssembly))
        {
            AppDomain.CurrentDomain.AssemblyLoad -= OnLoad;
            PipeServer.Start();
        }
    }
}
