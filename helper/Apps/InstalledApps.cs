using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using DshComputer.Interop;
using Microsoft.Win32;

namespace DshComputer
{
    internal static class InstalledApps
    {
        private const string AppsFolder = "shell:AppsFolder";
        private const string AppPaths = @"SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths";
        private static readonly RegistryKey[] Hives = { Registry.CurrentUser, Registry.LocalMachine };

        public static InstalledResult List(InstalledArgs args)
        {
            IEnumerable<string> exes = args.registered ? args.exes.Union(Hives.SelectMany(RegisteredExes), StringComparer.OrdinalIgnoreCase) : args.exes;
            List<InstalledApp> apps = exes.Select(FindExe).Where(app => app != null).ToList();
            apps.AddRange(Threads.RunInSta(ReadableStartMenu));
            apps.AddRange(Shortcuts(Environment.GetFolderPath(Environment.SpecialFolder.Programs)));
            apps.AddRange(Shortcuts(Environment.GetFolderPath(Environment.SpecialFolder.CommonPrograms)));
            return new InstalledResult { apps = apps };
        }

        private static IEnumerable<string> RegisteredExes(RegistryKey hive)
        {
            using (RegistryKey paths = hive.OpenSubKey(AppPaths))
            {
                return paths == null ? Enumerable.Empty<string>() : paths.GetSubKeyNames().Where(name => name.EndsWith(".exe", StringComparison.OrdinalIgnoreCase));
            }
        }

        /// <summary>Not along PATH, which holds whatever tools the host was started with.</summary>
        private static InstalledApp FindExe(string exe)
        {
            if (exe.IndexOfAny(Path.GetInvalidFileNameChars()) >= 0) return null;
            string path = Hives
                .Select(hive => Registry.GetValue(hive.Name + @"\" + AppPaths + @"\" + exe, "", null) as string)
                .Where(registered => registered != null)
                .Select(registered => Environment.ExpandEnvironmentVariables(registered.Trim('"')))
                .Concat(new[] { Environment.SystemDirectory, Environment.GetFolderPath(Environment.SpecialFolder.Windows) }.Select(folder => Path.Combine(folder, exe)))
                .FirstOrDefault(File.Exists);
            return path == null ? null : new InstalledApp { name = exe, command = path, console = IsConsoleProgram(path) };
        }

        /// <summary>By the subsystem in its PE header. A Store app's alias has none to read.</summary>
        private static bool IsConsoleProgram(string path)
        {
            const int HeaderPointer = 0x3C;
            const int Subsystem = 92;
            const int IMAGE_SUBSYSTEM_WINDOWS_CUI = 3;
            try
            {
                using (var reader = new BinaryReader(File.OpenRead(path)))
                {
                    reader.BaseStream.Position = HeaderPointer;
                    reader.BaseStream.Position = reader.ReadUInt32() + Subsystem;
                    return reader.ReadUInt16() == IMAGE_SUBSYSTEM_WINDOWS_CUI;
                }
            }
            catch (SystemException)
            {
                return false;
            }
        }

        /// <summary>Where the shell fails, as it can without Explorer, exes and shortcuts must still be found.</summary>
        private static List<InstalledApp> ReadableStartMenu()
        {
            var apps = new List<InstalledApp>();
            try
            {
                foreach (InstalledApp app in StartMenu()) apps.Add(app);
                return apps;
            }
            catch (SystemException)
            {
                return apps;
            }
        }

        /// <summary>All that the Start menu lists, Store apps included, under the names that the user sees.</summary>
        private static IEnumerable<InstalledApp> StartMenu()
        {
            IShellItem folder;
            Guid itemId = typeof(IShellItem).GUID;
            if (Shell32.SHCreateItemFromParsingName(AppsFolder, IntPtr.Zero, ref itemId, out folder) < 0) yield break;
            Guid handler = Shell32.BHID_EnumItems;
            Guid enumId = typeof(IEnumShellItems).GUID;
            var items = (IEnumShellItems)folder.BindToHandler(IntPtr.Zero, ref handler, ref enumId);
            IShellItem item;
            uint fetched;
            while (items.Next(1, out item, out fetched) == 0 && fetched == 1)
            {
                yield return new InstalledApp
                {
                    name = item.GetDisplayName(Shell32.SIGDN_NORMALDISPLAY),
                    command = AppsFolder + @"\" + item.GetDisplayName(Shell32.SIGDN_PARENTRELATIVEPARSING),
                };
            }
        }

        /// <summary>A shortcut keeps its English file name where the Start menu shows a translation, and can be given a file.</summary>
        private static IEnumerable<InstalledApp> Shortcuts(string folder)
        {
            try
            {
                return Directory.GetFiles(folder, "*.lnk")
                    .Select(path => new InstalledApp { name = Path.GetFileNameWithoutExtension(path), command = path })
                    .Concat(Directory.GetDirectories(folder).SelectMany(Shortcuts));
            }
            catch (Exception error)
            {
                // Localised Windows keeps junctions here that nobody may list.
                if (error is UnauthorizedAccessException || error is IOException || error is ArgumentException) return Enumerable.Empty<InstalledApp>();
                throw;
            }
        }
    }
}
